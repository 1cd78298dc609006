create function customer.set_language(guest_id bigint, typed text)
returns void
language plpgsql
as $$
begin
    update customer.customer c set language = customer.read_language(typed)
    where c.id = guest_id and typed is not null and c.language <> customer.read_language(typed);
end;
$$;

comment on function customer.set_language is 'Remembers the language that a guest uses, if they name one.';
