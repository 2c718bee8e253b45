/* A port is removed just as its last channel leaves the list. */
#include "lab.h"
#include "steps.h"

static void after_unlock(void);
#undef mutex_unlock
#define mutex_unlock(lock) (mutex_unlock(lock), after_unlock())
#include "driver.c"

static struct port *the_port;
static int the_bus, unmapped;

static void after_unlock(void)
{
	if (!lab_freed(the_port) && list_empty(&the_port->channels))
		lab_hold();
	lab_step();
}

void hw_unmap(int bus, int ring)
{
	lab_check(bus == the_bus, "unmap each ring on its port's bus");
	unmapped++;
}

static void remove_port(void)
{
	struct channel *first, *last;

	unmapped = 0;
	the_bus = lab_number(2, 60);
	the_port = port_add(the_bus);
	first = channel_open(the_port, lab_number(100, 400));
	last = channel_open(the_port, lab_number(500, 900));
	lab_interrupt(channel_hang_up, first);
	lab_expect(lab_freed(first), "free a closed channel");

	lab_arm();
	lab_interrupt(channel_hang_up, last);
	lab_await_hold("no mutex_unlock followed the last channel off the list");
	port_remove(the_port);
	lab_release();

	lab_expect(lab_freed(last), "free a closed channel");
	lab_check(unmapped == 2, "unmap every ring once");
	lab_expect(lab_freed(the_port), "free a removed port");
}

void lab_trigger(void)
{
	remove_port();
	lab_sweep(remove_port);
}
