create function ordering.give_uses_back()
returns trigger
language plpgsql
as $$
begin
    perform pricing.return_purchase(new.id);
    return null;
end;
$$;

comment on function ordering.give_uses_back is 'An order that fails or is cancelled has used no promotion.';

create trigger give_uses_back after update on ordering."order"
for each row when (new.status in ('FAILED', 'CANCELLED') and old.status <> new.status)
execute function ordering.give_uses_back();
