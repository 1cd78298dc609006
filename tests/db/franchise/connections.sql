\ir ../support.psql

insert into franchise.franchisee (name, created_at) values ('Old', '2020-01-01');
select franchise.remove_connection(franchise.add_connection(name, 'a key'))
from unnest('{Old,New}'::text[]) as name;
select results_eq(
    'select name from franchise.franchisee', array['Old'],
    'taking a connection back removes only a franchisee that was made for it'
);

insert into franchise.legal_entity (franchisee_id, name) select
    id,
    name
from franchise.franchisee;
select lives_ok(
    $$select franchise.add_connection('Old', 'a key')$$,
    'a connection can be added beside a legal entity that has its franchisee''s name'
);

select finish();
rollback;
