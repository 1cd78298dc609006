create function iam.permissions_of(person_id bigint)
returns text[]
language plpgsql stable
as $$
begin
    return array(
        select distinct p.permission
        from iam.admin_user_role r join iam.role_permission p on p.role_code = r.role_code
        where r.user_id = person_id order by 1
    );
end;
$$;

comment on function iam.permissions_of is 'All that a person''s roles allow.';
