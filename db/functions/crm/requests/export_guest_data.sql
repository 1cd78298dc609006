create function crm.export_guest_data(typed_phone text)
returns json
language plpgsql security definer
set search_path = ''
as $$
declare
    mobile text := customer.read_phone(typed_phone);
    who crm.data_subject := crm.find_data_subject(mobile);
    -- A keyed hash says nothing to its reader.
    hashes constant text[] := array['phone_hash', 'code_hash', 'query_hash', 'request_hash', 'token_hash'];
begin
    perform crm.audit('EXPORT_DATA', id) from unnest(coalesce(nullif(who.guest_ids, '{}'), '{null}')) id;
    return json_build_object('phone', mobile, 'made_at', now(), 'sections', array(
        select json_build_object(
            'title', platform.say(s.title), 'table', s.source,
            'rows', array(select r - hashes from unnest(s.held) r)
        )
        from (
            select * from crm.list_account_data(who)
            union all
            select * from crm.list_order_data(who)
            union all
            select * from crm.list_payment_data(who)
        ) s
    ));
end;
$$;

comment on function crm.export_guest_data is
'Everything held about the holder of a phone. Rows are given whole, so that no new column is forgotten.';

grant execute on function crm.export_guest_data to vitrina_admin;
