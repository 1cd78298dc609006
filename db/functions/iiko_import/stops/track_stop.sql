create function iiko_import.track_stop()
returns trigger
language plpgsql
as $$
declare
    is_stopped boolean := new.balance < 1
        and iiko_import.sellable_balance(new.restaurant_id, new.item_id, new.balance) <= 0;
begin
    if is_stopped then
        insert into iiko_import.stop_period (restaurant_id, item_id, size_id)
        select new.restaurant_id, new.item_id, new.size_id
        where not exists (
            select from iiko_import.open_stop p
            where (p.restaurant_id, p.item_id) = (new.restaurant_id, new.item_id)
                and p.size_id is not distinct from new.size_id
        );
    elsif old.balance < 1 then
        update iiko_import.stop_period p set ended_at = now()
        where (p.restaurant_id, p.item_id) = (old.restaurant_id, old.item_id)
            and p.size_id is not distinct from old.size_id and p.ended_at is null;
    end if;
    return null;
end;
$$;

comment on function iiko_import.track_stop is 'Keeps when each stop began and ended.';

create trigger track_stop after insert or update or delete on iiko_import.stop_list
for each row execute function iiko_import.track_stop();
