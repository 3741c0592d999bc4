/* jobs.h: a few threads that share out numbered jobs, and sleep when there are none. */
#pragma once
#include <stddef.h>

enum { MOST_WORKERS = 64 };

typedef struct JobPool JobPool;

/* `worker` is below jobs_worker_count, and no two jobs run under the same one at once. */
typedef void Job(void *context, size_t index, int worker);

/* The calling thread is worker 0. With a count of 0, SOUTHPAW_THREADS decides, or else the number of processors. Where
 * threads cannot be started there are fewer workers. */
JobPool *jobs_create(int worker_count);
void jobs_destroy(JobPool *pool);
int jobs_worker_count(const JobPool *pool);

/* Runs jobs 0 .. count - 1, and returns when all are done. */
void jobs_run(JobPool *pool, size_t count, Job *job, void *context);
