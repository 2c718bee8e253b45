/* A queue is destroyed just as its timer fires. */
#include "lab.h"
#include "steps.h"
#include "driver.c"

static int sent;

void hw_rewind(int packet)
{
	lab_hold();
}

void hw_send(int packet)
{
	sent++;
}

static void send_one(void *q)
{
	queue_send(q, lab_number(1000, 9000));
}

static void destroy_queue(void)
{
	struct queue *q = queue_create();

	sent = 0;
	lab_interrupt(send_one, q);
	lab_expect(sent == 2, "send a packet again after a timeout");
	flush_work(&q->resend);

	lab_arm();
	lab_interrupt(send_one, q);
	lab_await_hold("the timer never called hw_rewind");
	queue_destroy(q);
	lab_release();

	lab_expect(lab_freed(q), "free a destroyed queue");
}

void lab_trigger(void)
{
	destroy_queue();
	lab_sweep(destroy_queue);
}
