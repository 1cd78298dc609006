create function iiko_import.configure_connection(
    key_id bigint,
    new_menu_api text default null,
    new_price_category uuid default null,
    drop_price_category boolean default false
)
returns timestamptz
language plpgsql security definer
set search_path = ''
as $$
declare
    asked_at timestamptz := clock_timestamp();
begin
    perform franchise.require_active(key_id), iiko_import.lock_schedule(key_id);
    update franchise.iiko_connection k
    set menu_api = coalesce(new_menu_api, k.menu_api),
        price_category_id = case
            when not drop_price_category then coalesce(new_price_category, k.price_category_id)
        end
    where k.id = key_id;
    perform iiko_import.request_job(key_id, 'ORGANIZATIONS', 'MANUAL');
    return asked_at;
end;
$$;

comment on function iiko_import.configure_connection is
'Changes what is given and asks for the directories. Jobs begun after the result answer that.';

grant execute on function iiko_import.configure_connection to vitrina_staff;
