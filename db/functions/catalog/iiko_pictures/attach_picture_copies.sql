create function catalog.attach_picture_copies()
returns void
language plpgsql
as $$
declare
    copy_ids bigint[];
    asked record;
    own_actor text := platform.context('actor');
    own_request text := platform.context('request_id');
begin
    if not exists (select from catalog.ended_picture_copy) then
        return;
    end if;
    -- Edits take turns, so what is read from here on includes every choice that a person has made.
    perform catalog.begin_edit();
    copy_ids := array(select e.id from catalog.ended_picture_copy e);
    perform catalog.judge_picture_copies(copy_ids);
    -- A copy is part of the edit that asked for it, and is undone with it.
    for asked in
        select d.requested_by, d.request_id, array_agg(d.id) as ids from catalog.drafted_picture d
        where d.id = any(copy_ids) group by 1, 2 order by min(d.id)
    loop
        perform set_config('vitrina.actor', coalesce(asked.requested_by, own_actor, ''), true),
            set_config('vitrina.request_id', coalesce(asked.request_id, ''), true);
        perform catalog.attach_product_copies(asked.ids);
        update catalog.option o set image_id = d.file_id
        from catalog.drafted_picture d
        where d.id = any(asked.ids) and d.state = 'COPIED' and d.option_id = o.id;
    end loop;
    perform set_config('vitrina.actor', coalesce(own_actor, ''), true),
        set_config('vitrina.request_id', coalesce(own_request, ''), true);
end;
$$;

comment on function catalog.attach_picture_copies is
'Gives products and options the copies that have ended well.';
