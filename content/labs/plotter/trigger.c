/* Plays the plotter, and a drawing office. */
#include "lab.h"
#include "driver.c"

static struct plotter *office;
static void *on_paper;
static int aborts;

void hw_draw(void *cookie)
{
	on_paper = cookie;
}

void hw_abort(void)
{
	aborts++;
}

static void pen_irq(void *cookie)
{
	plotter_done(office, cookie, lab_number(100, 900));
}

static void give_up(struct job *job)
{
	plotter_cancel(office, job);
	job_put(job);
}

void lab_trigger(void)
{
	struct job *jobs[3];

	aborts = 0;
	office = kzalloc(sizeof(*office), GFP_KERNEL);
	INIT_LIST_HEAD(&office->queue);
	spin_lock_init(&office->lock);
	for (int i = 0; i < 3; i++)
		jobs[i] = plotter_submit(office, lab_number(10, 99));

	lab_interrupt(pen_irq, on_paper);
	job_put(jobs[0]);
	give_up(jobs[2]);
	give_up(jobs[1]);
	lab_interrupt(pen_irq, on_paper);

	lab_check(aborts == 1, "stop the pen for a cancelled drawing");
	lab_check(office->ended == 2 && !office->busy, "end each drawing");
	for (int i = 0; i < 3; i++)
		lab_check(lab_freed(jobs[i]), "free every job");
}
