import asyncio

from vitrina.slots import Slot, current_slot, lent_after


def test_a_waiting_job_lends_its_slot_and_works_on_only_when_it_has_one_again():
    async def scenario():
        free, reply, steps = asyncio.Semaphore(1), asyncio.Event(), []
        hanging, healthy = Slot(free), Slot(free)

        async def job():
            current_slot.set(hanging)
            async with lent_after(0):
                await reply.wait()
            steps.append("the late reply is parsed")

        await hanging.take()
        task = asyncio.create_task(job())
        await asyncio.wait_for(healthy.take(), 60)
        reply.set()
        for _ in range(10):
            await asyncio.sleep(0)
        steps.append("the other job ends")
        healthy.release()
        await task
        return steps

    assert asyncio.run(scenario()) == ["the other job ends", "the late reply is parsed"]
