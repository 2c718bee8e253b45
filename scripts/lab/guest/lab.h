/* What a lab's trigger.c uses. It comes before every other header. */
#ifdef LAB_UNCHECKED
#undef CONFIG_DEBUG_LIST
#endif
#include <linux/delay.h>
#include <linux/types.h>

/* The trigger defines this. It runs three times, on processor 0. */
void lab_trigger(void);

/* Unless `ok`, ends the run: the driver has failed to do `job`. */
void lab_check(bool ok, const char *job);
/* The same, but it gives the driver up to two seconds. */
#define lab_expect(ok, job) do {				\
	for (int tries = 0; tries < 200 && !(ok); tries++)	\
		lab_sleep(10);					\
	lab_check(ok, job);					\
} while (0)
/* Unlike msleep, this never looks like a hung task. */
void lab_sleep(unsigned int ms);
/* A number that the source does not give away. It is the same in every run. */
int lab_number(int least, int most);
/* Whether KASAN has seen the object freed. */
bool lab_freed(const void *object);

/* Runs `handler` in an interrupt on processor 1, and waits for it. */
void lab_interrupt(void (*handler)(void *), void *data);
/* Starts a thread on processor 1. */
void lab_thread(const char *name, void (*work)(void *), void *data);
/* Waits until every such thread has ended. */
void lab_join(void);

/*
 * A race, in four calls. After lab_arm, the next lab_hold on processor 1
 * stands still. The trigger waits for that, makes the rival move, and
 * calls lab_release. A hold also ends by itself, so that a fix may wait.
 */
void lab_arm(void);
void lab_hold(void);
/* If no hold comes, the race was not reached, and `place` says where. */
void lab_await_hold(const char *place);
void lab_release(void);

/*
 * Runs a race again and again. In place of lab_hold, each run holds
 * processor 1 briefly at a later step of steps.h, until none is left.
 * This catches an edit that only moves the window.
 */
void lab_sweep(void (*race)(void));
void lab_step(void);

/* For race.c, and not for triggers. */
void lab_end_if_reported(void);
void lab_end(const char *verdict, const char *detail);
