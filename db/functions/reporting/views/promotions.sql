create view reporting.promotions as
select
    id as promotion_id,
    name,
    kind,
    enabled,
    franchisee_id
from pricing.promotion;

comment on view reporting.promotions is 'Every promotion, without its codes.';
comment on column reporting.promotions.franchisee_id is 'Null for head office''s.';

grant select on reporting.promotions to vitrina_reporter;
