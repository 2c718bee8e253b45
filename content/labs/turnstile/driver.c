/* turnstile: opens a gate for the badges that it knows. */
#include <linux/list.h>
#include <linux/slab.h>

void hw_unlock(int lane);
void hw_beep(int lane, int times);
/* Gives a swipe's buffer back to the card reader. */
void hw_recycle(int slot);

struct swipe {
	int slot;
	int lane;
	unsigned int serial;
	unsigned int check;
};

struct badge {
	struct list_head node;
	unsigned int serial;
	unsigned int last_day;
	unsigned int entries;
	int last_lane;
};

struct gate {
	struct list_head badges;
	unsigned int today;
	unsigned int admitted, refused, garbled;
};

static void gate_enrol(struct gate *gate, struct badge *badge)
{
	list_add_tail(&badge->node, &gate->badges);
}

static struct badge *gate_find(struct gate *gate, unsigned int serial)
{
	struct badge *badge;

	list_for_each_entry(badge, &gate->badges, node)
		if (badge->serial == serial)
			return badge;
	return NULL;
}

static void badge_stamp(struct badge *badge, int lane)
{
	badge->last_lane = lane;
	badge->entries++;
}

static void gate_admit(struct gate *gate, struct badge *badge,
		       struct swipe *swipe)
{
	badge_stamp(badge, swipe->lane);
	gate->admitted++;
	hw_unlock(swipe->lane);
	hw_recycle(swipe->slot);
}

static void gate_swiped(struct gate *gate, struct swipe *swipe)
{
	struct badge *badge;

	if (swipe->check != ~swipe->serial) {
		gate->garbled++;
		hw_recycle(swipe->slot);
		return;
	}

	badge = gate_find(gate, swipe->serial);
	if (!badge)
		goto refuse;
	if (badge->last_day < gate->today) {
		hw_beep(swipe->lane, 1);
refuse:
		gate->refused++;
		hw_beep(swipe->lane, 2);
		hw_recycle(swipe->slot);
	}
	gate_admit(gate, badge, swipe);
}
