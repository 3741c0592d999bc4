#include "base/jobs.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

#include "base/escape.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/system.h"

enum { WORKER_STACK_SIZE = 8 << 20, RUNS_PER_WORKER = 24 };

typedef struct Worker {
    JobPool *pool;
    pthread_t thread;
    atomic_size_t taken; /* how many of its share of the jobs have been started, by it or by another */
    char apart[64];      /* keeps each counter in a cache line of its own */
} Worker;

struct JobPool {
    pthread_mutex_t lock;
    pthread_cond_t work_arrived, work_ended;
    int worker_count;
    atomic_int busy_count;
    bool stopping;
    bool catches;            /* it was made under an Escape, which the thread that calls jobs_run is to take ... */
    atomic_bool has_escaped; /* ... once all have stopped, if a job on any thread could not go on */

    Job *job;
    void *context;
    size_t count, run_length;
    atomic_bool is_open; /* a worker that wakes may still find a job */

    Worker workers[MOST_WORKERS];
};

/* Jobs are dealt out in short runs, the same way each time, so that a job mostly finds its memory in its own
 * processor's cache. A worker that has finished its share helps with the others'. */
static void take_jobs(void *argument)
{
    JobPool *pool = ((Worker *)argument)->pool;
    int worker = (int)((Worker *)argument - pool->workers);
    size_t worker_count = (size_t)pool->worker_count, length = pool->run_length;
    for (size_t i = 0; i < worker_count; i++) {
        size_t owner = ((size_t)worker + i) % worker_count;
        for (;;) {
            size_t n = atomic_fetch_add(&pool->workers[owner].taken, 1);
            size_t index = (n / length * worker_count + owner) * length + n % length;
            if (index >= pool->count)
                break;
            pool->job(pool->context, index, worker);
        }
    }
}

static void join_in(Worker *worker)
{
    if (!worker->pool->catches)
        take_jobs(worker);
    else if (!escape_try(take_jobs, worker))
        worker->pool->has_escaped = true;
}

/* To wake a thread takes about as long as many a job, and the next run often follows at once. So a thread looks for
 * this long before it sleeps. */
static const double PATIENCE = 100e-6; /* seconds */

static bool has_jobs(const JobPool *pool)
{
    return pool->is_open;
}

static bool is_idle(const JobPool *pool)
{
    return pool->busy_count == 0;
}

static void lock_when_or_soon(JobPool *pool, bool (*is_ready)(const JobPool *))
{
    for (double end = system_seconds() + PATIENCE; system_seconds() < end;)
        if (is_ready(pool) && pthread_mutex_trylock(&pool->lock) == 0)
            return;
    pthread_mutex_lock(&pool->lock);
}

static void *work(void *argument)
{
    Worker *worker = argument;
    JobPool *pool = worker->pool;
    escape_is_open(); /* MinGW allocates a thread's variables at their first use, and later there may be no memory */
    pthread_mutex_lock(&pool->lock);
    while (!pool->stopping) {
        if (!pool->is_open) {
            pthread_cond_wait(&pool->work_arrived, &pool->lock);
            continue;
        }
        pool->busy_count++;
        pthread_mutex_unlock(&pool->lock);
        join_in(worker);
        pthread_mutex_lock(&pool->lock);
        pool->is_open = false;
        if (--pool->busy_count == 0)
            pthread_cond_signal(&pool->work_ended);
        pthread_mutex_unlock(&pool->lock);
        lock_when_or_soon(pool, has_jobs);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

static int default_worker_count(void)
{
    const char *setting = getenv("SOUTHPAW_THREADS");
    if (setting && *setting) {
        char *end;
        long count = strtol(setting, &end, 10);
        if (*end == '\0' && count >= 1 && count <= MOST_WORKERS)
            return (int)count;
        log_line("SOUTHPAW_THREADS=%s is ignored; give a whole number from 1 to %d", setting, MOST_WORKERS);
    }
    return system_processor_count();
}

JobPool *jobs_create(int worker_count)
{
    JobPool *pool = memory_allocate(1, sizeof *pool);
    pool->workers[0].pool = pool;
    pool->catches = escape_is_open();
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->work_arrived, NULL);
    pthread_cond_init(&pool->work_ended, NULL);

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, WORKER_STACK_SIZE);
    int wanted = worker_count ? worker_count : default_worker_count();
    for (pool->worker_count = 1; pool->worker_count < LESSER(wanted, MOST_WORKERS); pool->worker_count++) {
        Worker *worker = &pool->workers[pool->worker_count];
        worker->pool = pool;
        if (pthread_create(&worker->thread, &attributes, work, worker) != 0)
            break;
    }
    pthread_attr_destroy(&attributes);
    return pool;
}

void jobs_destroy(JobPool *pool)
{
    if (!pool)
        return;
    pthread_mutex_lock(&pool->lock);
    pool->stopping = true;
    pthread_cond_broadcast(&pool->work_arrived);
    pthread_mutex_unlock(&pool->lock);
    for (int i = 1; i < pool->worker_count; i++)
        pthread_join(pool->workers[i].thread, NULL);
    pthread_cond_destroy(&pool->work_ended);
    pthread_cond_destroy(&pool->work_arrived);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

int jobs_worker_count(const JobPool *pool)
{
    return pool->worker_count;
}

void jobs_run(JobPool *pool, size_t count, Job *job, void *context)
{
    pthread_mutex_lock(&pool->lock);
    pool->job = job;
    pool->context = context;
    pool->count = count;
    pool->run_length = GREATER(count / (RUNS_PER_WORKER * (size_t)pool->worker_count), 1);
    for (int i = 0; i < pool->worker_count; i++)
        pool->workers[i].taken = 0;
    pool->is_open = true;
    pthread_mutex_unlock(&pool->lock);
    if (count > 1)
        pthread_cond_broadcast(&pool->work_arrived);

    join_in(&pool->workers[0]);

    pool->is_open = false;
    lock_when_or_soon(pool, is_idle);
    while (pool->busy_count > 0)
        pthread_cond_wait(&pool->work_ended, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
    if (pool->has_escaped)
        escape_take();
}
