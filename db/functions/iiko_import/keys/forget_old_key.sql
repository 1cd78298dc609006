create function iiko_import.forget_old_key()
returns trigger
language plpgsql
as $$
begin
    update iiko_import.connection_state c
    set token = null, token_renewal_until = null, refusal = null, refused_until = null,
        token_paused_until = case when new.key_set_at = old.key_set_at then c.token_paused_until end
    where c.connection_id = new.id;
    perform iiko_import.request_job(new.id, j.job, 'MANUAL')
    from iiko_import.job j where j.period is not null;
    return null;
end;
$$;

comment on function iiko_import.forget_old_key is
'Starts afresh when a connection''s key or its way of asking for menus changes.';

create trigger forget_old_key after update on franchise.iiko_connection
for each row when (
    (old.key_set_at, old.menu_api, old.price_category_id)
    is distinct from (new.key_set_at, new.menu_api, new.price_category_id)
)
execute function iiko_import.forget_old_key();
