create view messengers with (security_invoker) as
select
    p.name as provider,
    case when p.is_configured then s.bot_name end as bot_name,
    case
        when not p.is_configured then 'NOT_SET_UP'
        when exists (
            select from platform.provider_failure as f
            where f.provider = p.name and (f.times >= 3 or s.bot_name is null)
        ) then 'FAILING'
        when s.bot_name is null then 'STARTING'
        else 'READY'
    end as status
from platform.provider as p
inner join notification.provider_state as s on p.name = s.provider
where p.name <> 'SMS'
order by p.name desc;

comment on view messengers is 'Where a chat can be linked: NOT_SET_UP, STARTING, READY or FAILING.';

grant select on messengers to vitrina_staff;
