alter table ordering."order" add column refused_ids uuid[] not null default '{}';
comment on column ordering."order".refused_ids is
'The dishes and modifiers that the till named in refusing it.';

alter table ordering.order_line add column removed_defaults text[] not null default '{}';
comment on column ordering.order_line.removed_defaults is
'What the dish comes with and the guest took off, as iiko names it.';
