// The page that an invitation or a password reset opens. The token follows "#".

const WORDS = {
    en: {
        title: "Set your password",
        label: "New password, at least 8 characters",
        save: "Save",
        done: "Done. You can now sign in as ",
        INVALID_LINK: "This link has been used or has expired. Ask for a new one.",
        failed: "That did not work. Try again.",
    },
    ru: {
        title: "Задайте пароль",
        label: "Новый пароль, не короче 8 символов",
        save: "Сохранить",
        done: "Готово. Теперь можно войти как ",
        INVALID_LINK: "Ссылка уже использована или устарела. Попросите новую.",
        failed: "Не получилось. Попробуйте ещё раз.",
    },
};

document.documentElement.lang = navigator.language.startsWith("ru") ? "ru" : "en";
const words = WORDS[document.documentElement.lang];
for (const id of ["title", "label", "save"]) {
    document.getElementById(id).textContent = words[id];
}

const form = document.querySelector("form");
form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const reply = await fetch("/api/admin/v1/rpc/redeem_link", {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify({ token: location.hash.slice(1), password: form.password.value }),
    }).then((response) => response.json()).catch(() => ({}));
    form.hidden = Boolean(reply.email);
    document.querySelector("[role=status]").textContent = reply.email
        ? words.done + reply.email
        : words[reply.code] ?? words.failed;
});
