/* Plays the desk's firmware, and a sound engineer. */
#include "lab.h"
#include "driver.c"

static struct mixer *desk;

static void desk_irq(void *event)
{
	mixer_event(desk, event);
}

static int move(int strip)
{
	static struct event event;

	event = (struct event){ FADER, strip, lab_number(1, 127) };
	lab_interrupt(desk_irq, &event);
	return event.value;
}

static void sound_check(int size)
{
	desk = mixer_probe(size);
	for (int strip = 1; strip <= size; strip++) {
		int level = move(strip);

		lab_check(desk->strips[strip - 1].level == level,
			  "follow each of its own faders");
	}
	move(size + 2);
	move(size + 1);
	move(0);
	lab_check(desk->ignored == 3, "count the events that it ignores");
	mixer_remove(desk);
}

void lab_trigger(void)
{
	sound_check(16);
	sound_check(8);
}
