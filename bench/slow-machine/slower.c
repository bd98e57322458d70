// Preloaded, it makes a process take four times the CPU time, as a slow processor would.
#include <signal.h>
#include <time.h>

static __thread __attribute__((tls_model("initial-exec"))) double resumed;

static double spent(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec + now.tv_nsec / 1e9;
}

static void waste(int signal) {
  double until = spent() + 3 * (spent() - resumed);
  while (spent() < until) {
    for (volatile int turn = 0; turn < 10000; turn++) {}
  }
  resumed = spent();
}

__attribute__((constructor)) static void begin(void) {
  struct sigaction action = {.sa_handler = waste, .sa_flags = SA_RESTART};
  struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGRTMIN + 7};
  struct itimerspec every = {{0, 10000000}, {0, 10000000}};
  timer_t timer;
  sigaction(event.sigev_signo, &action, 0);
  timer_create(CLOCK_PROCESS_CPUTIME_ID, &event, &timer);
  timer_settime(timer, 0, &every, 0);
}
