create function payment.follow_secret()
returns trigger
language plpgsql security definer
set search_path = ''
as $$
begin
    perform payment.adopt_secret(coalesce(new.legal_entity_id, old.legal_entity_id))
    where coalesce(new.service, old.service) = 'YOOKASSA';
    return null;
end;
$$;

comment on function payment.follow_secret is 'Keeps the shops in step with what staff enter and remove.';

create trigger follow_secret after insert or update of set_at or delete on franchise.service_secret
for each row execute function payment.follow_secret();
