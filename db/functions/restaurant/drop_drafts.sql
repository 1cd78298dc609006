create function restaurant.drop_drafts()
returns trigger
language plpgsql
as $$
begin
    delete from restaurant.restaurant r where r.iiko_connection_id = old.id and r.status = 'DRAFT';
    return old;
end;
$$;

comment on function restaurant.drop_drafts is
'Drafts go with their connection. Any other restaurant keeps it, by its foreign key.';

create trigger drop_drafts before delete on franchise.iiko_connection
for each row execute function restaurant.drop_drafts();
