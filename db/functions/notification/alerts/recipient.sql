create view notification.recipient as
select
    u.id as user_id,
    r.id as restaurant_id,
    u.franchisee_id is null as is_head_office
from restaurant.restaurant as r
inner join franchise.connection_owner as o on r.iiko_connection_id = o.connection_id
inner join iam.working_user as u on u.franchisee_id is null or o.franchisee_id = u.franchisee_id;

comment on view notification.recipient is 'Who may hear of each restaurant: head office, and its own staff.';
