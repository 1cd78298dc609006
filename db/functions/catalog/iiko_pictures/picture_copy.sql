create view catalog.picture_copy with (security_invoker) as
select
    d.id,
    d.product_id,
    d.variant_id,
    d.option_id,
    coalesce(p.name, o.name) as name,
    p.slug,
    catalog.variant_name(v) as variant_name,
    d.address,
    case
        when d.state <> 'COPIED' and catalog.has_chosen_picture(d.product_id, d.option_id) then 'OVERRULED'
        when d.is_under_way then 'COPYING'
        else d.state
    end as state,
    d.file_id,
    d.error_code,
    platform.say(d.error) as error,
    d.requested_at,
    d.requested_at > now() - interval '1 day' as is_recent
from catalog.drafted_picture as d
left join catalog.product as p on d.product_id = p.id
left join catalog.product_variant as v on d.variant_id = v.id
left join catalog.option as o on d.option_id = o.id
where p.status is distinct from 'ARCHIVED';

comment on view catalog.picture_copy is
'Copies as people are told of them. A failure matters no more once a person has chosen a picture.';

grant select on table catalog.picture_copy to vitrina_admin;
