create function iam.add_user(typed_email text, full_name text, franchisee_id bigint)
returns iam.admin_user
language plpgsql
as $$
declare
    address text := platform.clean_email(typed_email);
    person_id bigint;
begin
    if platform.is_email(address) is not true then
        perform platform.invalid('email', 'INVALID_VALUE.email');
    elsif exists (select from iam.admin_user u where u.email = address) then
        perform platform.refuse(409, 'ALREADY_EXISTS.account', 'email', jsonb_build_object('email', address));
    end if;
    person_id := platform.write_row('iam.admin_user', null,
        platform.check_fields('iam.staff_fields', jsonb_build_object('full_name', full_name))
        || jsonb_build_object('email', address, 'franchisee_id', franchisee_id)
    );
    return (select u from iam.admin_user u where u.id = person_id);
end;
$$;

comment on function iam.add_user is 'Adds a person, as yet without roles or a password.';
