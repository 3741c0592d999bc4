#include "support/desktop.h"

#include <arpa/inet.h>
#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "base/system.h"

enum { PATIENCE_SECONDS = 60, POLL_MICROSECONDS = 20000 };

/* Longer than the pause between two frames of an animation. */
enum { QUIET_MICROSECONDS = 60000 };

static pid_t server, program;

/* The child ends with the test, however that ends. */
static pid_t spawn(const char *command)
{
    const pid_t child = fork();
    if (child == 0) {
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    assert_true(child > 0);
    return child;
}

static void stop(pid_t *child)
{
    if (*child > 0) {
        kill(*child, SIGTERM);
        waitpid(*child, NULL, 0);
    }
    *child = 0;
}

static void keep_waiting(double since, const char *what)
{
    if (system_seconds() - since > PATIENCE_SECONDS)
        fail_msg("Gave up waiting for %s. The program said: %s", what, shell("cat program.log").output);
    usleep(POLL_MICROSECONDS);
}

int desktop_open(void **state)
{
    int ends[2];
    if (shell_enter(state) != 0 || pipe(ends) != 0)
        return -1;
    /* The server's smart scheduler can leave its timer running, and then the server never seems to rest. */
    char command[160], display[16] = ":";
    snprintf(command, sizeof command,
             "exec Xvfb -displayfd %d -screen 0 1600x900x24 -fbdir . -nocursor -noreset -nolisten tcp -dumbSched "
             "2>server.log",
             ends[1]);
    server = spawn(command);
    close(ends[1]);
    FILE *answer = fdopen(ends[0], "r"); /* the server writes its number once it is ready */
    const bool ready = answer && fgets(display + 1, sizeof display - 1, answer);
    if (answer)
        fclose(answer);
    if (!ready) {
        print_error("Xvfb did not start: %s\n", shell("cat server.log").output);
        return -1;
    }
    display[strcspn(display, "\n")] = 0;
    return setenv("DISPLAY", display, 1);
}

int desktop_close(void **state)
{
    stop(&program);
    stop(&server);
    return shell_leave(state);
}

#define FORMAT(text, format)                                                                                           \
    char text[4096];                                                                                                   \
    va_list arguments;                                                                                                 \
    va_start(arguments, format);                                                                                       \
    assert_in_range(vsnprintf(text, sizeof(text), format, arguments), 0, sizeof(text) - 1);                            \
    va_end(arguments)

double desktop_start(const char *format, ...)
{
    const Region corner = {0, 0, 256, 256};
    stop(&program);
    Image empty = image_create(corner.width, corner.height);
    for (const double since = system_seconds(); desktop_count_changes(corner, &empty) > 0;)
        keep_waiting(since, "the last window to go");

    shell_expect(0, "rm -rf controls.txt state"); /* or the last program's work would be offered */
    FORMAT(line, format);
    Text command = {0};
    text_printf(&command, "exec env SOUTHPAW_CONTROLS=controls.txt %s >program.log 2>&1", line);
    desktop_do("mousemove 1 1");
    const double started = system_seconds();
    program = spawn(command.bytes);
    text_free(&command);
    desktop_wait_for_change(corner, &empty);
    image_destroy(&empty);
    return system_seconds() - started;
}

void desktop_signal(int number)
{
    assert_true(program > 0 && kill(program, number) == 0);
}

int desktop_wait_for_exit(void)
{
    int status = 0;
    for (const double since = system_seconds(); waitpid(program, &status, WNOHANG) == 0;)
        keep_waiting(since, "the program to end");
    program = 0;
    if (WIFEXITED(status) && WEXITSTATUS(status) != 0)
        print_message("The program said: %s\n", shell("cat program.log").output);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

void desktop_do(const char *format, ...)
{
    FORMAT(line, format);
    shell_expect(0, "xdotool %s", line);
}

/* How often the threads of a process have been woken, or -1 if one of them could run now. Mesa's threads that write its
 * shader cache are left out: they draw nothing, and at the lowest priority a busy machine keeps them waiting. */
static long count_wakings(pid_t process)
{
    char text[256];
    snprintf(text, sizeof text, "/proc/%d/task/*/status", (int)process);
    glob_t threads;
    assert_int_equal(glob(text, 0, NULL, &threads), 0);
    long count = 0;
    bool asleep = true;
    for (size_t i = 0; i < threads.gl_pathc; i++) {
        FILE *file = fopen(threads.gl_pathv[i], "r");
        while (file && fgets(text, sizeof text, file) && !strstr(text, ":disk$")) { /* the name comes first */
            if (strncmp(text, "State:", strlen("State:")) == 0)
                asleep = asleep && strstr(text, "sleeping");
            else if (strstr(text, "ctxt_switches:"))
                count += strtol(strchr(text, ':') + 1, NULL, 10);
        }
        if (file)
            fclose(file);
    }
    globfree(&threads);
    return asleep ? count : -1;
}

/* On a busy machine a starved process is runnable rather than asleep, so this cannot be fooled by load. */
void desktop_settle(void)
{
    for (const double since = system_seconds();; keep_waiting(since, "the program to come to rest")) {
        const long server_before = count_wakings(server), before = count_wakings(program);
        if (before < 0 || server_before < 0)
            continue;
        usleep(QUIET_MICROSECONDS);
        if (count_wakings(server) == server_before && count_wakings(program) == before)
            return;
    }
}

void desktop_wait_until(const char *command)
{
    for (const double since = system_seconds(); shell("%s", command).status != 0;)
        keep_waiting(since, command);
}

void desktop_wait_for_title(const char *words)
{
    for (const double since = system_seconds();
         !strstr(shell("xdotool search --onlyvisible --class southpaw getwindowname %%@").output, words);)
        keep_waiting(since, words);
}

Region desktop_find_control(const char *list, const char *name)
{
    const size_t length = strcspn(name, "#");
    long wanted = name[length] ? strtol(name + length + 1, NULL, 10) : 1;
    for (char *at = (char *)list; *at; at = strchr(at, '\n') + 1) {
        int numbers[4];
        for (int i = 0; i < 4; i++)
            numbers[i] = (int)strtol(at, &at, 10);
        if (strncmp(at + 1, name, length) == 0 && at[1 + length] == '\n' && --wanted == 0)
            return (Region){numbers[0], numbers[1], numbers[2], numbers[3]};
    }
    return (Region){0};
}

Region desktop_control(const char *name)
{
    for (const double since = system_seconds();; keep_waiting(since, name)) {
        const Region region = desktop_find_control(shell("cat controls.txt").output, name);
        if (region.width)
            return region;
    }
}

void desktop_click(const char *name)
{
    const Region region = desktop_control(name);
    desktop_do("mousemove %d %d click 1", region.x + region.width / 2, region.y + region.height / 2);
    desktop_settle();
}

/* The server keeps its screen in a file of the XWD format: a header of big-endian words, a palette, then the rows. */
Image desktop_shot(Region region)
{
    enum { HEADER_BYTES = 0, BYTES_PER_ROW = 12, PALETTE_COUNT = 19, WORD_COUNT, PALETTE_ENTRY_BYTES = 12 };
    FILE *screen = fopen("Xvfb_screen0", "rb");
    assert_non_null(screen);
    uint32_t header[WORD_COUNT];
    assert_int_equal(fread(header, sizeof header, 1, screen), 1);
    const long first_row = (long)ntohl(header[HEADER_BYTES]) + PALETTE_ENTRY_BYTES * (long)ntohl(header[PALETTE_COUNT]);

    Image shot = image_create(region.width, region.height);
    for (int y = 0; y < region.height; y++) {
        fseek(screen, first_row + (region.y + y) * (long)ntohl(header[BYTES_PER_ROW]) + 4L * region.x, SEEK_SET);
        assert_int_equal(fread(image_at(&shot, 0, y), sizeof(Argb), (size_t)region.width, screen), region.width);
    }
    fclose(screen);
    for (size_t i = 0; i < image_pixel_count(&shot); i++)
        shot.pixels[i] |= 0xFF000000;
    return shot;
}

size_t desktop_count_changes(Region region, const Image *before)
{
    Image now = desktop_shot(region);
    size_t count = 0;
    for (size_t i = 0; i < image_pixel_count(&now); i++)
        count += ((now.pixels[i] ^ before->pixels[i]) & 0xFFFFFF) != 0;
    image_destroy(&now);
    return count;
}

void desktop_wait_for_change(Region region, const Image *before)
{
    for (const double since = system_seconds(); desktop_count_changes(region, before) == 0;)
        keep_waiting(since, "the screen to change");
}
