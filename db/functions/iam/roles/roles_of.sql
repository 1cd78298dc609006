create function iam.roles_of(person_id bigint)
returns text[]
language sql stable
as $$
    select array(select r.role_code from iam.admin_user_role r where r.user_id = person_id order by 1);
$$;

comment on function iam.roles_of is 'The codes of a person''s roles.';

grant execute on function iam.roles_of to vitrina_staff;
