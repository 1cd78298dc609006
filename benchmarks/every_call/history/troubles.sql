-- The first franchisee's latest payments can be refunded. Five wait for a decision, and five for a receipt.
create temporary table latest as
select p.id, p.amount, s.legal_entity_id, row_number() over (order by p.id desc) as place
from payment.payment p join payment.shop s on s.id = p.shop_id
where s.legal_entity_id = 1 and p.status = 'PAID' and not exists (select from payment.refund r where r.payment_id = p.id)
order by p.id desc limit 30;

set session_replication_role = replica;

update payment.payment p set shop_id = s.id, wanted = case when l.place <= 5 then 'HOLD' else 'KEEP' end
from latest l join payment.shop s on s.legal_entity_id = l.legal_entity_id and s.retired_at is null
where p.id = l.id;

insert into payment.line (payment_id, position, name, quantity, total, vat, is_service)
select id, 1, 'Пицца', 1, amount, 'NONE', false from latest;

insert into payment.closing_receipt (payment_id, status) select id, 'FAILED' from latest where place between 6 and 10;

reset session_replication_role;

select payment.review(id) from latest;

insert into platform.set_aside_message (queue, message, error)
values ('events', '{"handler": "platform.on_tick", "payload": {}}', 'A failure');
