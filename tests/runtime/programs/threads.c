/* Threads that exit or are cancelled run their cleanups, and a backtrace reaches every caller. */

#include <execinfo.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

static sem_t started;
static pthread_once_t once = PTHREAD_ONCE_INIT;

static void say(void *text)
{
    printf("cleanup: %s\n", (char *)text);
}

static void leave(void)
{
    pthread_cleanup_push(say, "inner");
    pthread_exit("left");
    pthread_cleanup_pop(0);
}

static void *exiting(void *unused)
{
    pthread_cleanup_push(say, "outer");
    pthread_once(&once, leave);
    pthread_cleanup_pop(0);
    return NULL;
}

/* The C library's own cleanup must release the stream's lock. */
static void *blocked(void *stream)
{
    char line[8];
    pthread_cleanup_push(say, "blocked");
    sem_post(&started);
    fgets(line, sizeof line, stream);
    pthread_cleanup_pop(0);
    return NULL;
}

static void again(void)
{
    puts("once again");
}

static volatile int frames_in_handler;

__attribute__((noinline)) static int frames_at(int depth)
{
    void *addresses[64];
    volatile int count = depth ? frames_at(depth - 1) : backtrace(addresses, 64);
    return count;
}

static void handle(int number)
{
    frames_in_handler = frames_at(0);
}

int main(void)
{
    pthread_t thread;
    void *result;
    pthread_create(&thread, NULL, exiting, NULL);
    pthread_join(thread, &result);
    puts(result);
    pthread_once(&once, again);

    int ends[2];
    pipe(ends);
    FILE *stream = fdopen(ends[0], "r");
    sem_init(&started, 0, 0);
    pthread_create(&thread, NULL, blocked, stream);
    sem_wait(&started);
    usleep(50000);
    pthread_cancel(thread);
    pthread_join(thread, &result);
    printf("cancelled: %d, locked: %d\n", result == PTHREAD_CANCELED, ftrylockfile(stream) != 0);

    signal(SIGUSR1, handle);
    raise(SIGUSR1);
    int base = frames_at(0);
    printf("deeper by %d; through a signal: %d\n", frames_at(5) - base, frames_in_handler > base + 1);
    pthread_exit(NULL);
}
