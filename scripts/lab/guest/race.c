/* Holds processor 1 still while the trigger makes a rival move on processor 0. */
#include "lab.h"
#include <linux/hardirq.h>
#include <linux/smp.h>
#include <linux/timex.h>

/*
 * In cycles, since ticks stop while a rival spins with interrupts off.
 * They are about 0.03 s, 0.2 s and 1.5 s.
 */
#define BRIEF_HOLD (1ULL << 26)
#define FIRST_HOLD (1ULL << 29)
#define LONGEST_HOLD (1ULL << 32)
#define MOST_STEPS 16

enum { IDLE, ARMED, HELD, RACING };

static atomic_t state;
static cycles_t hold_length = FIRST_HOLD;
static cycles_t race_began;
/* In a sweep, the step to hold at, from 1. Otherwise 0. */
static int sweep_step;
static int steps_taken;

void lab_arm(void)
{
	lab_end_if_reported();
	steps_taken = 0;
	atomic_set_release(&state, ARMED);
}

static void stand_still(cycles_t length)
{
	if (raw_smp_processor_id() != 1 || atomic_cmpxchg(&state, ARMED, HELD) != ARMED)
		return;
	while (atomic_read_acquire(&state) == HELD)
		cpu_relax();
	while (atomic_read(&state) == RACING && get_cycles() < race_began + length)
		cpu_relax();
}

void lab_hold(void)
{
	if (!sweep_step)
		stand_still(hold_length);
}

/* Not in an interrupt, for whose end the trigger is waiting. */
void lab_step(void)
{
	if (sweep_step && raw_smp_processor_id() == 1 && !in_hardirq() &&
	    ++steps_taken == sweep_step)
		stand_still(BRIEF_HOLD);
}

void lab_await_hold(const char *place)
{
	for (int ms = 0; ms < (sweep_step ? 120 : 2000) && atomic_read(&state) != HELD; ms += 4)
		lab_sleep(4);
	if (atomic_cmpxchg(&state, ARMED, IDLE) == HELD) {
		race_began = get_cycles();
		atomic_set_release(&state, RACING);
	} else if (sweep_step) {
		sweep_step = MOST_STEPS;
	} else {
		lab_end("missed", place);
	}
}

/*
 * The next hold outlasts this rival. One that truly waits stretches with
 * the hold, but one that only sleeps, or was slow by chance, is caught.
 */
void lab_release(void)
{
	cycles_t next = get_cycles() - race_began + FIRST_HOLD;

	atomic_set(&state, IDLE);
	if (sweep_step)
		return;
	if (next > LONGEST_HOLD)
		lab_end("missed", "the rival took longer than a hold can last");
	hold_length = max(hold_length, next);
}

void lab_sweep(void (*race)(void))
{
	for (sweep_step = 1; sweep_step <= MOST_STEPS; sweep_step++)
		race();
	sweep_step = 0;
}
