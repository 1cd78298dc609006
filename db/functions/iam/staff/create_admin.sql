create function iam.create_admin(typed_email text, password text)
returns text
language plpgsql
as $$
declare
    person iam.admin_user := iam.add_user(typed_email, left(platform.clean_email(typed_email), 200), null);
begin
    insert into iam.admin_user_role (user_id, role_code) values (person.id, 'ADMIN');
    perform iam.set_password(person.id, password);
    return person.email;
end;
$$;

comment on function iam.create_admin is 'Makes an administrator. For the database''s owner only.';
