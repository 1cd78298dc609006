create view api_admin.advertising_audience with (security_invoker) as
select
    g.id,
    g.phone,
    g.name,
    g.email,
    s.version,
    s.recorded_at as agreed_at
from customer.standing_consent as s
inner join customer.customer as g on s.customer_id = g.id
where platform.require('consents.read') and s.kind = 'ADVERTISING_CONSENT'
order by g.id;

comment on view api_admin.advertising_audience is 'The guests whose consent to advertising stands now.';

grant select on api_admin.advertising_audience to vitrina_admin;
