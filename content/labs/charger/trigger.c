/* Plays the chip, a power manager and a status display. */
#include "lab.h"
#include "driver.c"

static struct charger *the_charger;
static struct message inbox[4];
static int written, taken, heat, wanted;

static void display(void *charger)
{
	charger_read_heat(charger);
}

void hw_request_current(int milliamps)
{
	if (heat) {
		lab_thread("display", display, the_charger);
		lab_sleep(20);
		inbox[written++] = (struct message){ HEAT, heat };
	}
	inbox[written++] = (struct message){ ACCEPTED, milliamps };
	charger_irq(the_charger);
}

struct message hw_next_message(void)
{
	return taken < written ? inbox[taken++] : (struct message){};
}

static void manager(void *charger)
{
	charger_set_current(charger, wanted);
	lab_check(written && taken == written, "wait for the chip's answer");
}

static void charge(int celsius)
{
	written = taken = 0;
	heat = celsius;
	wanted = 50 * lab_number(10, 60);
	lab_thread("manager", manager, the_charger);
	lab_join();
	flush_work(&the_charger->inbox_work);
	lab_check(the_charger->milliamps == wanted, "set the current");
	lab_check(the_charger->celsius == heat, "note the heat");
}

void lab_trigger(void)
{
	the_charger = kzalloc(sizeof(*the_charger), GFP_KERNEL);
	charger_init(the_charger);
	charge(0);
	charge(lab_number(30, 44));
}
