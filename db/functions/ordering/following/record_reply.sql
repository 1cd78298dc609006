create function ordering.record_reply(done ordering.iiko_step, outcome jsonb)
returns bigint[]
language plpgsql
as $$
declare
    listed jsonb := outcome #> '{reply,orders}';
begin
    if jsonb_typeof(listed) is distinct from 'array' then
        return '{}'::bigint[];
    end if;
    perform ordering.record_reports(done.restaurant_id, listed);
    return array(
        select o.id from ordering."order" o where o.id = any(done.order_ids) and not exists (
            select from jsonb_array_elements(listed) info
            where iiko_import.json_uuid(info -> 'id') = o.iiko_order_id
        )
    );
end;
$$;

comment on function ordering.record_reply is
'Takes the answer about orders, and gives those that iiko said it lacks. No answer says nothing.';
