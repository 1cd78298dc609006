create function launch.render_plans(of_launch bigint)
returns storefront.plan[]
language plpgsql
as $$
declare
    step record;
    plans storefront.plan[] := '{}'::storefront.plan[];
    live_ids bigint[] := array(select v.id from catalog.product_variant v);
begin
    perform set_config('vitrina.actor', 'system', true), set_config('vitrina.user_id', '', true);
    for step in select * from launch.list_steps(of_launch) loop
        perform launch.play_step(step.launch_id, step.is_end, is_forced => step.launch_id = of_launch);
        perform pricing.on_catalog_changed();
        plans := plans || (
            null, of_launch, step.due_at, storefront.render_content(),
            to_jsonb(array(
                select s from catalog.variant_source s
                where s.alias_id is null and s.variant_id <> all(live_ids)
            )),
            to_jsonb(array(select d from storefront.deal d)), to_jsonb(array(select r from pricing.rule r))
        )::storefront.plan;
    end loop;
    raise sqlstate 'VL000';
exception when sqlstate 'VL000' then
    return plans;
end;
$$;

comment on function launch.render_plans is
'The catalog after each step to come, as if this launch were scheduled and nothing stood in its way.';
