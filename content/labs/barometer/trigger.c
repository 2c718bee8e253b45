/* Plays the bus, and a weather station. */
#include "lab.h"
#include <linux/timer.h>
#include "driver.c"

static struct transfer pending;
static struct barometer *station;

static void bus_expired(struct timer_list *timer)
{
	pending.on_timeout(pending.context);
}

static DEFINE_TIMER(bus_timer, bus_expired);

void bus_read(const struct transfer *transfer)
{
	pending = *transfer;
}

static void bus_irq(void *value)
{
	pending.on_reply(pending.context, (long)value);
}

static void stay_silent(void)
{
	mod_timer(&bus_timer, jiffies + msecs_to_jiffies(20));
	lab_expect(!station->in_flight, "account for every transfer");
	del_timer_sync(&bus_timer);
}

void lab_trigger(void)
{
	station = kzalloc(sizeof(*station), GFP_KERNEL);
	station->tally = kzalloc(sizeof(struct tally), GFP_KERNEL);

	barometer_calibrate(station);
	stay_silent();
	barometer_calibrate(station);
	lab_interrupt(bus_irq, (void *)12);
	barometer_measure(station, 101000);
	lab_interrupt(bus_irq, (void *)101500);
	lab_check(station->latest == 512, "work out the pressure");

	barometer_measure(station, lab_number(100000, 103000));
	stay_silent();
	lab_check(station->tally->timeouts == 2, "count every timeout");
	lab_check(lab_freed(pending.context) && !lab_freed(station),
		  "free each sample, and nothing else");
}
