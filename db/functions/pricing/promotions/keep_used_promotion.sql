create function pricing.keep_used_promotion()
returns trigger
language plpgsql
as $$
begin
    delete from pricing.tally t where t.promotion_id = old.id and t.uses = 0;
    perform platform.refuse(409, 'IN_USE.promotion') from pricing.tally t where t.promotion_id = old.id;
    return old;
end;
$$;

comment on function pricing.keep_used_promotion is
'Refuses to delete a promotion that an order has used, by hand, by an undo or by a launch.';

create trigger keep_used_promotion before delete on pricing.promotion
for each row execute function pricing.keep_used_promotion();
