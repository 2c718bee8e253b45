/*
 * toy_queue: sends packets again if no answer comes in time.
 * Our own small driver, with the mistake of "Four warnings, four frames".
 */
#include <linux/completion.h>
#include <linux/refcount.h>
#include <linux/slab.h>
#include <linux/timer.h>
#include <linux/workqueue.h>

/* The hardware goes back to a packet, or sends from there. */
void hw_rewind(int packet);
void hw_send(int packet);

struct queue {
	spinlock_t lock;
	struct timer_list timer;
	struct work_struct resend;
	struct completion unused;
	refcount_t refs;
	bool valid;
	int packet;
};

static void queue_put(struct queue *q)
{
	if (refcount_dec_and_test(&q->refs))
		complete(&q->unused);
}

static void queue_resend(struct work_struct *work)
{
	struct queue *q = container_of(work, struct queue, resend);

	hw_send(q->packet);
	queue_put(q);
}

/* The job holds a reference until it has run. */
static void queue_schedule(struct queue *q)
{
	refcount_inc(&q->refs);
	if (!schedule_work(&q->resend))
		queue_put(q);
}

static void queue_timeout(struct timer_list *timer)
{
	struct queue *q = from_timer(q, timer, timer);

	spin_lock(&q->lock);
	if (q->valid) {
		hw_rewind(q->packet);
		queue_schedule(q);
	}
	spin_unlock(&q->lock);
}

static struct queue *queue_create(void)
{
	struct queue *q = kzalloc(sizeof(*q), GFP_KERNEL);

	if (!q)
		return NULL;
	spin_lock_init(&q->lock);
	timer_setup(&q->timer, queue_timeout, TIMER_PINNED);
	INIT_WORK(&q->resend, queue_resend);
	init_completion(&q->unused);
	refcount_set(&q->refs, 1);
	q->valid = true;
	return q;
}

static void queue_send(struct queue *q, int packet)
{
	q->packet = packet;
	hw_send(packet);
	mod_timer(&q->timer, jiffies + msecs_to_jiffies(20));
}

static void queue_destroy(struct queue *q)
{
	queue_put(q);
	wait_for_completion(&q->unused);

	spin_lock_bh(&q->lock);
	q->valid = false;
	spin_unlock_bh(&q->lock);
	del_timer_sync(&q->timer);
	flush_work(&q->resend);
	kfree(q);
}
