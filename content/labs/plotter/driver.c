/* plotter: feeds drawings to a pen plotter, one at a time. */
#include <linux/list.h>
#include <linux/refcount.h>
#include <linux/slab.h>

/* Every hw_draw ends in one call of plotter_done, even if aborted. */
void hw_draw(void *cookie);
void hw_abort(void);

enum stage { QUEUED, DRAWING, FINISHED, CANCELLED };

struct job {
	struct list_head node;
	refcount_t refs;
	enum stage stage;
	int sheet;
	int strokes;
};

struct plotter {
	struct list_head queue;
	bool busy;
	int ended;
	spinlock_t lock;
};

static void job_put(struct job *job)
{
	if (refcount_dec_and_test(&job->refs))
		kfree(job);
}

static bool job_on_paper(const struct job *job)
{
	return job->stage == DRAWING;
}

static void plotter_feed(struct plotter *plotter)
{
	struct job *job;

	if (plotter->busy || list_empty(&plotter->queue))
		return;
	job = list_first_entry(&plotter->queue, struct job, node);
	list_del_init(&job->node);
	job->stage = DRAWING;
	plotter->busy = true;
	hw_draw(job);
}

/* One reference is the caller's, and one the plotter's. */
static struct job *plotter_submit(struct plotter *plotter, int sheet)
{
	struct job *job = kzalloc(sizeof(*job), GFP_KERNEL);

	if (!job)
		return NULL;
	refcount_set(&job->refs, 2);
	job->sheet = sheet;
	spin_lock_irq(&plotter->lock);
	list_add_tail(&job->node, &plotter->queue);
	plotter_feed(plotter);
	spin_unlock_irq(&plotter->lock);
	return job;
}

static void plotter_cancel(struct plotter *plotter, struct job *job)
{
	spin_lock_irq(&plotter->lock);
	if (job->stage < FINISHED) {
		job->stage = CANCELLED;
		if (job_on_paper(job)) {
			hw_abort();
		} else {
			list_del_init(&job->node);
			job_put(job);
		}
	}
	spin_unlock_irq(&plotter->lock);
}

static void plotter_done(struct plotter *plotter, struct job *job,
			 int strokes)
{
	spin_lock(&plotter->lock);
	job->strokes = strokes;
	if (job->stage != CANCELLED)
		job->stage = FINISHED;
	job_put(job);
	plotter->ended++;
	plotter->busy = false;
	plotter_feed(plotter);
	spin_unlock(&plotter->lock);
}
