create function launch.on_preview_outdated(event jsonb)
returns void
language plpgsql
as $$
declare
    of_launch bigint := (event ->> 'launch_id')::bigint;
    plans storefront.plan[];
begin
    perform catalog.lock_edits();
    plans := (select launch.render_plans(l.id) from launch.launch l where l.id = of_launch);
    delete from storefront.plan p where p.launch_id = of_launch;
    insert into storefront.plan (launch_id, starts_at, content, new_variants, deals, rules)
    select p.launch_id, p.starts_at, p.content, p.new_variants, p.deals, p.rules from unnest(plans) p;
end;
$$;

comment on function launch.on_preview_outdated is
'Renders what a launch''s links show, so that those who open them write nothing and lock nothing.';
