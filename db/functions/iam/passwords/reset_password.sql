create function iam.reset_password(typed_email text, password text)
returns text
language plpgsql
as $$
declare
    person iam.admin_user;
begin
    select * into person from iam.admin_user u where u.email = platform.clean_email(typed_email);
    if not found then
        perform platform.refuse(404, 'NOT_FOUND.no_account', null, jsonb_build_object('email', typed_email));
    end if;
    perform iam.set_password(person.id, password);
    return person.email;
end;
$$;

comment on function iam.reset_password is 'Lets a locked-out person back in. For the owner only.';
