/* Plays the card reader, and a morning's visitors. */
#include "lab.h"
#include "driver.c"

static struct gate *lobby;
static int unlocks, recycled;

void hw_unlock(int lane)
{
	unlocks++;
}

void hw_beep(int lane, int times)
{
}

void hw_recycle(int slot)
{
	recycled++;
}

static void reader_irq(void *swipe)
{
	gate_swiped(lobby, swipe);
}

static void visit(unsigned int serial, bool welcome)
{
	static struct swipe swipe;

	swipe = (struct swipe){ swipe.slot + 1, lab_number(1, 4),
				serial, ~serial };
	unlocks = recycled = 0;
	lab_interrupt(reader_irq, &swipe);
	lab_check(unlocks == welcome, "open for valid badges only");
	lab_check(recycled == 1, "give each buffer back once");
}

void lab_trigger(void)
{
	struct badge *badges = kcalloc(3, sizeof(*badges), GFP_KERNEL);

	lobby = kzalloc(sizeof(*lobby), GFP_KERNEL);
	INIT_LIST_HEAD(&lobby->badges);
	lobby->today = 200;
	for (int i = 0; i < 3; i++) {
		badges[i].serial = lab_number(1000, 1999) + 1000 * i;
		badges[i].last_day = 350 - 100 * i;
		gate_enrol(lobby, &badges[i]);
	}
	visit(badges[0].serial, true);
	visit(badges[1].serial, true);
	visit(lab_number(5000, 9000), false);
	visit(badges[2].serial, false);
}
