alter table platform.counter add column part smallint not null default 0;
alter table platform.counter drop constraint counter_pkey;
alter table platform.counter add primary key (name, labels, part);
comment on column platform.counter.part is
'A total is the sum of its parts, so that one session need not wait for another''s commit to add to it.';
