create view ordering.kitchen_stage (rank, status, iiko_statuses) with (security_invoker) as
values
(1, 'RECEIVED', '{Unconfirmed}'::text[]),
(2, 'ACCEPTED', '{WaitCooking,ReadyForCooking}'),
(3, 'COOKING', '{CookingStarted}'),
(4, 'READY', '{CookingCompleted,Waiting}'),
(5, 'ON_WAY', '{OnWay}'),
(6, 'COMPLETED', '{Delivered,Closed}'),
(7, 'CANCELLED', '{Cancelled}');

comment on view ordering.kitchen_stage is
'The statuses of an order that a till has, in the only order they may come.';

grant select on ordering.kitchen_stage to vitrina_staff;
