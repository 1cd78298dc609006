create function crm.on_customer_deleted(event jsonb)
returns void
language sql
as $$
    delete from platform.spreadsheet s using crm.segment_export e
    where e.spreadsheet_id = s.id and (event ->> 'customer_id')::bigint = any(e.guest_ids);
$$;

comment on function crm.on_customer_deleted is 'Erases the exports, not yet downloaded, that list the guest.';
