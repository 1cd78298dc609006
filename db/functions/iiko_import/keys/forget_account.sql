create function iiko_import.forget_account(key_id bigint)
returns void
language sql
as $$
    -- A reply to the old key that is still on its way would bring the drafts back.
    select iiko_import.finish_job(r.id, 'SUPERSEDED', platform.sentence('SUPERSEDED.key_replaced'))
    from iiko_import.sync_run r where r.connection_id = key_id and r.status = 'RUNNING' and r.job <> 'NEW_KEY';

    delete from restaurant.restaurant r where r.iiko_connection_id = key_id and r.status = 'DRAFT';
    delete from iiko_import.terminal_group t where t.connection_id = key_id;
    delete from iiko_import.external_menu m where m.connection_id = key_id;
    delete from iiko_import.organization o where o.connection_id = key_id;
    update iiko_import.connection_state c set price_categories = default where c.connection_id = key_id;
    update franchise.iiko_connection k set price_category_id = null where k.id = key_id;
$$;

comment on function iiko_import.forget_account is
'Drops the drafts and directories that a connection got from an iiko account which it is leaving.';
