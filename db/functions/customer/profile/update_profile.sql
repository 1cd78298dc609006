create function customer.update_profile(changes jsonb)
returns void
language plpgsql security definer
set search_path = ''
as $$
declare
    guest customer.customer := customer.lock_current_guest();
    fields jsonb := platform.check_fields('customer.profile_fields', changes);
    clean jsonb := jsonb_build_object(
        'name', customer.tidy_text(fields ->> 'name'),
        'email', platform.clean_email(customer.tidy_text(fields ->> 'email')),
        'birthday', customer.tidy_text(fields ->> 'birthday')
    );
    born date := customer.parse_date(clean ->> 'birthday');
begin
    perform platform.invalid(f.key, problem)
    from jsonb_each_text(clean) f, customer.field_problem(f.key, f.value, born) problem
    where problem is not null;
    if clean ->> 'birthday' ~ '[/-]' and born <> customer.parse_date(clean ->> 'birthday', true) then
        perform platform.invalid('birthday', 'INVALID_VALUE.ambiguous_month');
    end if;

    update customer.customer c
    set name = case when fields ? 'name' then clean ->> 'name' else c.name end,
        email = case when fields ? 'email' then clean ->> 'email' else c.email end,
        birthday = case when fields ? 'birthday' then born else c.birthday end,
        edited_fields = array(select unnest(c.edited_fields) union select jsonb_object_keys(fields))
    where c.id = guest.id;
end;
$$;

comment on function customer.update_profile is 'Sets the given fields of the signed-in guest, and no others.';

grant execute on function customer.update_profile to vitrina_guest;
