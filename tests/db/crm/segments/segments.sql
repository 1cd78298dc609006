\ir ../../ordering/orders.psql
\ir ../staff.psql

select t.publish_text('ADVERTISING_CONSENT', 'News');

-- A guest who allows advertising, and has ordered so many days ago.
create function t.agreed(who text, number integer, variadic days_ago integer[])
returns void language sql as $$
    select t.become(who, '+7912000010' || number);
    select api_guest.allow_advertising(1);
    select t.bought('+7912000010' || number, d) from unnest(days_ago) d where d is not null;
$$;

-- Starts an export, and does the worker's part.
create function t.export(segment text) returns bigint language sql as $$
    select api_admin.export_segment(segment);
    select t.settle();
    update platform.spreadsheet set is_converted = true, file = 'x' where not is_converted returning id;
$$;

create function t.listed_in(segment text) returns jsonb language sql as $$
    select t.export(segment);
    select jsonb_path_query_array(cells, '$.sheets[0].rows[*][1]') from platform.spreadsheet
    order by id desc limit 1;
$$;

select t.agreed('Just joined', 0, null);
select t.agreed('Twice', 1, 1, 200);
select t.bought('+79120000101', 2, status => 'CANCELLED');
select t.agreed('Thrice', 2, 59, 100, 200);
select t.agreed('Gone', 3, 61, 62, 63);
select t.agreed('Never came', 4, null);
update customer.customer set created_at = now() - interval '61 days'
where name = 'Never came';
select t.agreed('Withdrew', 5, 1);
select api_guest.refuse_advertising();
select t.agreed('Erased', 6, 1);
select customer.delete_account();
select t.agreed('Blocked', 7, 1);
select api_admin.block_phone('+79120000107', 'Pranks');
select t.bought('+79120000001', 1);

select is(
    array[t.listed_in('new'), t.listed_in('REGULAR'), t.listed_in('LAPSED')],
    array['["Just joined", "Twice"]', '["Thrice"]', '["Gone", "Never came"]']::jsonb[],
    'each guest who allows advertising is in one segment, and nobody else is in any'
);
select throws_ok($$select t.export('ALL')$$, 'PT422', 'INVALID_VALUE segment', 'there are no others');

select api_admin.count_segments();
select results_eq('select bool_and(is_counting) from api_admin.segments', 'values (true)', 'a worker counts');
select t.settle();
select results_eq(
    'select code, guests, is_counting from api_admin.segments',
    $$values ('NEW', 2, false), ('REGULAR', 1, false), ('LAPSED', 2, false)$$, 'as many as are exported'
);

select is(
    api_admin.download_segment((api_admin.export_segment('NEW') -> 'id')::bigint), null,
    'a download gives nothing at first'
);
delete from platform.spreadsheet;
create table t.file as select t.export('REGULAR') as id;
select is((select api_admin.download_segment(id) ->> 'base64' from t.file), 'eA==', 'and then the file');
select is(
    (t.audited())[2:],
    array['EXPORT {"guests": {"after": 1, "before": null}, "segment": {"after": "REGULAR", "before": null}}'],
    'the download is audited, with the segment and its size'
);
select is_empty('table platform.spreadsheet', 'and the file is not kept');

update t.file set id = t.export('REGULAR');
select t.guest('+79120000102');
select api_guest.refuse_advertising();
select throws_ok(
    'select api_admin.download_segment(id) from t.file', 'PT409', 'EXPORT_OUTDATED',
    'a file is not given out once one of its guests has withdrawn'
);
update t.file set id = t.export('LAPSED');
select api_admin.block_phone('+79120000103', 'Pranks');
select throws_ok(
    'select api_admin.download_segment(id) from t.file', 'PT409', 'EXPORT_OUTDATED', 'or has been blocked'
);
select api_admin.erase_guest(t.guest_id('+79120000104'));
select t.settle();
select is_empty('select from platform.spreadsheet join t.file using (id)', 'and it is erased with a guest');

select t.agreed('Night owl', 8, 0);
update ordering."order" set placed_at = '2020-03-01 20:00Z'
where customer_id = t.guest_id('+79120000108');
create function t.dates_in(zone text, who text) returns jsonb language sql as $$
    update restaurant.restaurant set timezone = zone;
    select jsonb_build_array(guest -> 4, guest -> 5)
    from crm.segment s, crm.lay_out_segment(s.code, 'en') l, jsonb_array_elements(l.cells #> '{sheets,0,rows}') guest
    where guest ->> 1 = who;
$$;
-- At any hour, one of these zones has another date than UTC.
select
    is(
        t.dates_in(c.zone, c.who), jsonb_build_array(c.ordered_on, (now() at time zone c.zone)::date),
        format('%s has the dates of %s', c.who, c.zone)
    )
from (
    values
    ('Pacific/Kiritimati', 'Night owl', '2020-03-02'), ('Pacific/Pago_Pago', 'Night owl', '2020-03-01'),
    ('Pacific/Kiritimati', 'Just joined', ''), ('Pacific/Pago_Pago', 'Just joined', '')
) as c (zone, who, ordered_on);

select finish();
rollback;
