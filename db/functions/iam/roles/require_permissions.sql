create function iam.require_permissions(permissions text[])
returns void
language sql stable
as $$
    select platform.refuse(
        403, 'MORE_THAN_HELD.permissions', null, jsonb_build_object('permissions', string_agg(p, ', '))
    )
    from unnest(permissions) p where not platform.may(p) having count(p) > 0;
$$;

comment on function iam.require_permissions is 'Nobody grants, or takes charge of, more than they hold.';
