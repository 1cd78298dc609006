create function iam.act_as(person_id bigint, session_id uuid default null)
returns void
language plpgsql stable
as $$
begin
    perform set_config('vitrina.actor', u.email, true),
        set_config('vitrina.user_id', u.id::text, true),
        set_config('vitrina.session_id', coalesce(session_id::text, ''), true),
        set_config('vitrina.scope', coalesce(u.franchisee_id::text, 'all'), true),
        set_config('vitrina.permissions', iam.permissions_of(u.id)::text, true)
    from iam.admin_user u where u.id = person_id;
end;
$$;

comment on function iam.act_as is 'Says who is acting, for this transaction''s policies and audit.';
