create function iam.add_user(typed_email text, full_name text, franchisee_id bigint)
returns iam.admin_user
language plpgsql
as $$
declare
    address text := platform.clean_email(typed_email);
    person_id bigint;
begin
    if platform.is_email(address) is not true then
        perform platform.invalid('email', 'INVALID_VALUE', 'That is not an e-mail address.');
    elsif exists (select from iam.admin_user u where u.email = address) then
        raise sqlstate 'PT409' using message = 'ALREADY_EXISTS email',
            detail = format('There is an account for %s already.', address);
    end if;
    person_id := platform.write_row('iam.admin_user', null,
        platform.check_fields('iam.staff_fields', jsonb_build_object('full_name', full_name))
        || jsonb_build_object('email', address, 'franchisee_id', franchisee_id)
    );
    return (select u from iam.admin_user u where u.id = person_id);
end;
$$;

comment on function iam.add_user is 'Adds a person, as yet without roles or a password.';
