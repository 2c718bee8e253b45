/* charger: sets a battery's charging current, and watches its heat. */
#include <linux/completion.h>
#include <linux/mutex.h>
#include <linux/slab.h>
#include <linux/workqueue.h>

enum kind { NOTHING, HEAT, ACCEPTED };

struct message {
	enum kind kind;
	int value;
};

/* The chip answers a request with ACCEPTED. Messages come in order. */
void hw_request_current(int milliamps);
struct message hw_next_message(void);

struct charger {
	int milliamps;
	int celsius;
	struct mutex request_lock;	/* one request at a time */
	struct mutex state_lock;	/* milliamps and celsius */
	struct completion accepted;
	struct work_struct inbox_work;
};

static void charger_note_heat(struct charger *charger, int celsius)
{
	mutex_lock(&charger->state_lock);
	charger->celsius = celsius;
	mutex_unlock(&charger->state_lock);
}

static void charger_inbox_work(struct work_struct *work)
{
	struct charger *charger =
		container_of(work, struct charger, inbox_work);
	struct message message;

	while ((message = hw_next_message()).kind != NOTHING) {
		if (message.kind == HEAT)
			charger_note_heat(charger, message.value);
		else
			complete(&charger->accepted);
	}
}

static void charger_irq(struct charger *charger)
{
	schedule_work(&charger->inbox_work);
}

static void charger_ask(struct charger *charger, int milliamps)
{
	reinit_completion(&charger->accepted);
	hw_request_current(milliamps);
	wait_for_completion(&charger->accepted);
}

static void charger_set_current(struct charger *charger, int milliamps)
{
	mutex_lock(&charger->request_lock);
	mutex_lock(&charger->state_lock);
	if (charger->celsius > 45)
		milliamps /= 2;
	charger_ask(charger, milliamps);
	charger->milliamps = milliamps;
	mutex_unlock(&charger->state_lock);
	mutex_unlock(&charger->request_lock);
}

static int charger_read_heat(struct charger *charger)
{
	int celsius;

	mutex_lock(&charger->state_lock);
	celsius = charger->celsius;
	mutex_unlock(&charger->state_lock);
	return celsius;
}

static void charger_init(struct charger *charger)
{
	mutex_init(&charger->request_lock);
	mutex_init(&charger->state_lock);
	init_completion(&charger->accepted);
	INIT_WORK(&charger->inbox_work, charger_inbox_work);
}
